# Fuzzes the readers, with the clang++ on PATH.
# Arguments go to libFuzzer: options such as -max_total_time=600, or folders of seeds.

seed_corpus() {
  local format
  local game=:0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:214:::
  mkdir -p "$1"
  for format in line grid sdk ss pencilmarks sukaku hodoku opensudoku solo csv json; do
    "$root/build/bin/nonet" convert --to "$format" "$game" "$game" -o "$1/$format" 2>/dev/null
  done
  printf '1,,,4\n,4,1,\n2,,,3\n,3,,1\n' >"$1/sheet"
  printf '[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,0,1]]' >"$1/board"
  printf '<worksheet><row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="4"><c r="D4"><v>4</v></c></row></worksheet>' >"$1/workbook"
}

dev_fuzz() {
  local folder=$root/build/fuzz
  build_program
  [[ -d $folder/corpus ]] || seed_corpus "$folder/corpus"
  cmake -S "$root/tests/fuzz" -B "$folder" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ >&2
  build_folder=$folder build fuzz_read
  exec "$folder/fuzz_read" -max_total_time=60 -max_len=4096 -timeout=10 -entropic=0 -artifact_prefix="$folder/" "$folder/corpus" "$@"
}
