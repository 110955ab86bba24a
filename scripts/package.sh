# Installs and packs nonet, and tries the results outside the checkout.

dist=$root/dist

# copy_licences FOLDER ITEM...: the texts of the conda packages that have these names or files.
copy_licences() {
  need build python
  "$environments/native/bin/python3" "$root/scripts/licences.py" "$@"
}

test_install() {
  need build print test
  configure NONET_CLI NONET_PRINT
  build nonet nonet-print nonet_shared
  NONET_BUILD=$build_folder pytest -q "$root/tests/install"
}

package_archive() {
  need build print test package
  dev_build
  copy_wasm_licences "$player_folder/licenses"
  cpack --config "$build_folder/CPackConfig.cmake" -B "$scratch" >&2
  NONET_ARCHIVE=$(echo "$scratch"/nonet-*.tar.gz) pytest -q "$root/tests/install" >&2
  mv "$scratch"/nonet-*.tar.gz "$dist"
}

# This and the proof of pip take the last commit, as a user would.
package_source() {
  need build test
  CMAKE_BUILD_PARALLEL_LEVEL=$jobs pytest -q "$root/tests/install/fetch_content.py" >&2
}

# try_python PYTHON: runs the examples of the manual, compares a seed with the program's, and checks the
# vector paths.
try_python() (
  cd "$(mktemp -d "$scratch/try.XXXX")"
  sed 's/^```.*//' "$root/docs/python.md" >examples.txt
  env -i "$1" -m doctest -o ELLIPSIS examples.txt
  env -i "$1" -c 'import nonet; print(*nonet.generate(20, level="hard", seed=1), sep="\n")' >seeded.txt
  "$build_folder/bin/nonet" generate -n 20 --level hard --seed 1 | cmp - seeded.txt
  NONET_PYTHON=$1 pytest -q "$root/tests/install/python_package.py"
)

package_python() {
  build_program
  need test python package
  install_layer python "$scratch/clean"
  local python=$scratch/clean/bin/python
  # With the compiler and the build folder of ./dev, ccache knows the objects.
  local pip=(env PIP_ROOT_USER_ACTION=ignore TMPDIR="$scratch" CCACHE_BASEDIR="$scratch" CXX="${CXX:-c++}" CMAKE_CXX_COMPILER_LAUNCHER=ccache
    SKBUILD_BUILD_DIR=build CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "$python" -m pip --quiet --no-cache-dir)
  local offline=(--no-index --no-deps --no-build-isolation)

  "${pip[@]}" install "${offline[@]}" "git+file://$root"
  try_python "$python"
  # The shared libraries that auditwheel may bundle.
  local linked
  linked=$(ldd "$scratch"/clean/lib/python3*/site-packages/nonet/_core*.so | grep -o "$environments/[^ ]*" |
    grep -Ev 'libgcc|libstdc')
  "${pip[@]}" uninstall --yes nonet

  mkdir "$scratch/wheel"
  (cd "$root" && "$python" -c "from scikit_build_core.build import build_sdist; build_sdist('$scratch/wheel')") >&2
  mkdir "$scratch/source"
  tar -xzf "$scratch"/wheel/*.tar.gz --strip-components=1 -C "$scratch/source"
  copy_licences "$scratch/source/bundled" $linked libstdcxx nanobind nlohmann_json
  "${pip[@]}" wheel "${offline[@]}" --wheel-dir "$scratch/plain" "$scratch/source"
  auditwheel repair --wheel-dir "$scratch/wheel" "$scratch"/plain/*.whl 2>"$scratch/log" || fail "$(<"$scratch/log")"
  "${pip[@]}" install "${offline[@]}" "$scratch"/wheel/*.whl
  try_python "$python"
  env -i "$python" -c 'import nonet; print(open("/proc/self/maps").read())' >"$scratch/loaded"
  if grep -F "$environments/" "$scratch/loaded"; then fail "the wheel loads these from the environment"; fi
  compgen -G "$scratch/clean/lib/python3*/site-packages/nonet-*.dist-info/licenses/bundled/cadical/*" >/dev/null ||
    fail "the wheel lacks the licences of what it bundles"
  mv "$scratch"/wheel/* "$dist"
}

dev_package() {
  local kind kinds=("$@")
  [[ $# -gt 0 ]] || kinds=(archive source python npm)
  [[ -n $conda ]] || fail "packages are made from conda's, so this needs micromamba, mamba or conda"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  mkdir -p "$dist"
  for kind in "${kinds[@]}"; do
    [[ $(type -t "package_$kind") == function ]] || fail "no package is called '$kind'"
    "package_$kind" >&2
  done
  du -h "$dist"/*
}

# conda-forge has Highway for ARM64, but the compiler, the emulator and GoogleTest's source are the system's.
dev_arm64() {
  local triple=aarch64-linux-gnu gtest=${GTEST_SOURCE:-/usr/src/googletest} prefix=$environments/arm64
  type -P $triple-g++ >/dev/null && type -P qemu-aarch64 >/dev/null && [[ -d $gtest && -n $conda ]] ||
    fail "this needs conda or micromamba, and: sudo apt-get install g++-$triple qemu-user googletest"
  need build
  CONDA_SUBDIR=linux-aarch64 install_layer arm64 "$prefix"
  build_folder=$root/build/arm64
  local cross=(-GNinja --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
    -DCMAKE_C_COMPILER=$triple-gcc -DCMAKE_CXX_COMPILER=$triple-g++ -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  export CMAKE_PREFIX_PATH=$prefix:$build_folder/gtest/installed
  cmake -S "$gtest" -B "$build_folder/gtest" "${cross[@]}" -DBUILD_GMOCK=OFF -DCMAKE_INSTALL_MESSAGE=NEVER \
    -DCMAKE_INSTALL_PREFIX="$build_folder/gtest/installed" >&2
  build_folder=$build_folder/gtest build install
  # Highway's build needs the C++ library that came with it, which is newer than the compiler's.
  cmake -S "$root" -B "$build_folder" "${cross[@]}" -DCMAKE_BUILD_TYPE=Release -DNONET_CLI=OFF -DNONET_TESTS=ON \
    -DCMAKE_EXE_LINKER_FLAGS="-L$prefix/lib" -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;/usr/$triple" >&2
  build all
  NONET_SIMD=neon ctest --test-dir "$build_folder" --output-on-failure --no-tests=error --parallel "$jobs" "$@"
  $triple-strip -o "$build_folder/libnonet.stripped.so" "$build_folder/libnonet.so"
  echo "libnonet.so for ARM64, stripped: $(wc -c <"$build_folder/libnonet.stripped.so") bytes"
}
