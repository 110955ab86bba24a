# Fuzzes the readers, with the clang++ on PATH.
# ./dev fuzz puzzles|matrices [ARGS...]. The arguments go to libFuzzer: options such as -max_total_time=600, or folders of seeds.

seed_puzzles() {
  local format
  local game=:0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:214:::
  for format in line grid sdk ss pencilmarks sukaku hodoku opensudoku solo csv json; do
    "$root/build/bin/nonet" convert --to "$format" "$game" "$game" -o "$1/$format" 2>/dev/null
  done
  printf '1,,,4\n,4,1,\n2,,,3\n,3,,1\n' >"$1/sheet"
  printf '[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,0,1]]' >"$1/board"
  printf '<worksheet><row r="1"><c r="A1" t="s"><v>0</v></c></row><row r="4"><c r="D4"><v>4</v></c></row></worksheet>' >"$1/workbook"
}

seed_matrices() {
  printf 'Title\na;b;c\n4;3;8\n9;5;1\n-2;7;6.0\n' >"$1/table"
  printf '  4   3   8\n  9   5   1\n  2   7   6\n' >"$1/columns"
  printf 'grid = [[4,3,8],[9,5,1],[2,7,6]]' >"$1/json"
  printf '\x93NUMPY\x01\x00\x3c\x00%s\n\x01\x02\x03\x04' \
    "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 2), }" >"$1/npy"
}

dev_fuzz() {
  [[ ${1:-} =~ ^(puzzles|matrices)$ ]] || fail "say which readers to fuzz: puzzles or matrices"
  local folder=$root/build/fuzz readers=$1
  shift
  build_program
  [[ -d $folder/$readers ]] || { mkdir -p "$folder/$readers" && "seed_$readers" "$folder/$readers"; }
  cmake -S "$root/tests/fuzz" -B "$folder" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ >&2
  build_folder=$folder build "fuzz_$readers"
  exec "$folder/fuzz_$readers" -max_total_time=60 -max_len=4096 -timeout=10 -entropic=0 \
    -artifact_prefix="$folder/" "$folder/$readers" "$@"
}
