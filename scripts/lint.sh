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
  [[ -n $(files '*.cpp') ]] || return 0
  # Clang is shown the include path of the build's compiler, less the folders of that compiler's intrinsics.
  local flags=(-Wno-ignored-optimization-argument -Wno-ignored-gch $(c++ -xc++ -E -v /dev/null 2>&1 |
    sed -n 's|^ \(/[^ ]*\)$|-isystem\1|p' | grep -Ev '/[0-9.]+/include(-fixed)?$'))
  python3 scripts/precompile_for_tidy.py "$build_folder" "${flags[@]}"
  files '*.cpp' | xargs -r -n 1 -P "$jobs" clang-tidy --quiet -p "$build_folder" "${flags[@]/#/--extra-arg=}" 2>&1 |
    sed '/ warnings* generated/d'
}

lint_python() {
  files '*.py' '*.pyi' | xargs -r ruff format --quiet --check
  files '*.py' '*.pyi' | xargs -r ruff check --quiet
  files 'bench/*.py' 'scripts/*.py' | MYPYPATH=bench xargs -r mypy --strict --explicit-package-bases --no-error-summary
  [[ -n $(files 'python/*.py') ]] || return 0
  # The build writes the stub of the compiled half.
  build_python
  MYPYPATH=$build_folder/package mypy --config-file python/mypy.ini --strict --no-error-summary --package nonet
}

dev_lint() {
  chosen=("$@")
  cd "$root"
  need lint build test print python
  configure NONET_CLI NONET_PRINT NONET_TESTS NONET_BENCH NONET_WEB NONET_PYTHON
  lint_cpp
  lint_python
  lint_web
}

dev_format() {
  cd "$root"
  need lint
  files '*.cpp' '*.hpp' '*.c' '*.h' | xargs -r clang-format -i
  files '*.py' '*.pyi' | xargs -r ruff format --quiet
  format_web
}
