# Fuzzes the readers, with the clang++ on PATH.

# ./dev fuzz GROUP [ARGS...]. A group is a folder of tests/fuzz/seeds. The arguments go to libFuzzer.
dev_fuzz() {
  local group=${1:-} source=$root/tests/fuzz folder=$root/build/fuzz program=fuzz_puzzles
  [[ -n $group && -d $source/seeds/$group ]] || fail "say which readers to fuzz:" $(ls "$source/seeds")
  shift
  [[ $group == matrices ]] && program=fuzz_matrices
  local flags=(--log-level=WARNING -DCMAKE_CXX_COMPILER=clang++)
  if [[ $group == recipes ]]; then
    build_printing
    program=fuzz_recipes
    flags+=("-DNONET_BUILD=$build_folder")
  fi
  need build
  cmake -S "$source" -B "$folder" "${flags[@]}" >&2
  build_folder=$folder build "$program"
  mkdir -p "$folder/$group"
  # Recording a stack for each allocation would take a fifth of the time. Run a finding alone to get them.
  export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=16
  exec "$folder/$program" -max_total_time=60 -max_len=1500 -timeout=10 -entropic=0 \
    -dict="$source/words.dict" -artifact_prefix="$folder/" "$folder/$group" "$source/seeds/$group" "$@"
}
