# The pictures of the manual.

# Each images/steps/ID.svg in docs/techniques.md shows the first step of that page's example for ID.
dev_pictures() {
  local page=$root/docs/techniques.md folder=$root/docs/images/steps scratch id example
  build_program
  build_printing
  scratch=$(mktemp -d)
  mkdir -p "$folder"
  for id in $(sed -n 's|.*(images/steps/\(.*\)\.svg).*|\1|p' "$page"); do
    example=$(grep -m 1 -F -- "--only $id " "$page") || fail "docs/techniques.md has no example of $id"
    read -ra example <<<"${example#'$ nonet '}"
    "$build_folder/bin/nonet" "${example[@]}" -o "$scratch/$id.svg" 2>/dev/null
    mv "$scratch/$id.svg" "$folder"
  done
  rm -r "$scratch"
}
