# Runs the benchmarks.

dev_bench() {
  need build python
  [[ ! ${1:-} =~ ^(-h|--help)$ ]] || exec python3 "$root/bench/run.py" --help
  configure NONET_CLI NONET_BENCH
  build nonet benchmarks
  # The environment of the player has a Python of its own.
  local python
  python=$(type -P python3)
  # With no suite named first, all of them run.
  if [[ ${1:--} == -* || " $* " =~ " "(interfaces|player)" " ]]; then
    build_python
    need_chromium
    need_npm all
    build_player
  fi
  NONET_PROGRAMS=$build_folder/bin "$python" "$root/bench/run.py" "$@"
}
