# Formatters, linters and type checkers.

# files PATTERN...: the project's files that match, or of those only the ones named to `./dev lint`.
files() {
  local file
  git -C "$root" ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    if [[ -f $root/$file && (${#chosen[@]} == 0 || " ${chosen[*]} " == *" $file "*) ]]; then echo "$file"; fi
  done
}
chosen=()

lint_cpp() {
  files '*.cpp' '*.hpp' '*.c' '*.h' | xargs -r clang-format --dry-run --Werror
  # Clang has to be shown where the compiler of the build keeps its standard library.
  local includes
  includes=$(c++ -xc++ -E -v /dev/null 2>&1 | sed -n 's|^ \(/.*\)|\1|p' | grep -E 'c\+\+|sysroot|/usr/include$' | grep -v ' ' |
    sed 's/^/--extra-arg=-isystem/')
  files '*.cpp' | xargs -r -n 4 -P "${NONET_JOBS:-$(getconf _NPROCESSORS_ONLN)}" \
    clang-tidy --quiet -p "$build_folder" --extra-arg=-Wno-ignored-optimization-argument $includes
}

lint_python() {
  files '*.py' '*.pyi' | xargs -r ruff format --quiet --check
  files '*.py' '*.pyi' | xargs -r ruff check --quiet
}

dev_lint() {
  chosen=("$@")
  cd "$root"
  need lint build test print
  configure NONET_CLI NONET_PRINT NONET_TESTS NONET_BENCH
  lint_cpp
  lint_python
}

dev_format() {
  cd "$root"
  need lint
  files '*.cpp' '*.hpp' '*.c' '*.h' | xargs -r clang-format -i
  files '*.py' '*.pyi' | xargs -r ruff format --quiet
}
