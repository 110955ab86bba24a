# Runs the benchmarks.

dev_bench() {
  need build python
  configure NONET_CLI NONET_BENCH
  build nonet benchmarks
  # With no suite named first, all of them run.
  if [[ ${1:--} == -* || " $* " == *" player "* ]]; then
    need_chromium
    need_npm all
    build_player
  fi
  if [[ ${1:--} == -* || " $* " == *" python "* ]]; then build_python; fi
  NONET_PROGRAMS=$build_folder/bin python3 "$root/bench/run.py" "$@"
}
