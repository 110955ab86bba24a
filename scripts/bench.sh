# Runs the benchmarks.

dev_bench() {
  need build python
  configure NONET_CLI NONET_BENCH
  build nonet benchmarks
  NONET_PROGRAMS=$build_folder/bin python3 "$root/bench/run.py" "$@"
}
