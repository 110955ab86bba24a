# Installs the environment files of env/ into .env/, each when it is first needed.

fail() {
  echo "dev: $*" >&2
  exit 2
}

conda=$(command -v micromamba || command -v mamba || command -v conda || true)
mkdir -p "$root/.env"
environments=$(cd -P "$root/.env" && pwd)

# The linters and Emscripten want different releases of LLVM, so each has a prefix to itself.
# The other files are layers of one prefix, whose libraries must agree with each other.
prefix_of() {
  case $1 in
    lint | web) echo "$environments/$1" ;;
    *) echo "$environments/native" ;;
  esac
}

install_layer() {
  local file=$root/env/$1.yml prefix=$2 action=(env update) stamp
  stamp=$prefix/.installed-$1-$(cksum <"$file" | cut -d' ' -f1)
  [[ -f $stamp ]] && return
  echo "dev: installing env/$1.yml" >&2
  # Micromamba's `env update` would upgrade what the other layers have installed.
  [[ $conda == */micromamba ]] && action=(install --yes)
  [[ -d $prefix/conda-meta ]] || action=(env create --yes)
  "$conda" "${action[@]}" --quiet --prefix "$prefix" --file "$file" >&2
  touch "$stamp"
}

# need LAYER...: installs these and puts their programs on PATH. Without conda, the system's packages serve.
need() {
  [[ -n $conda ]] || return 0
  local layer prefix
  for layer in "$@"; do
    prefix=$(prefix_of "$layer")
    install_layer "$layer" "$prefix"
    [[ :$PATH: == *":$prefix/bin:"* ]] || PATH=$prefix/bin:$PATH
  done
  export CMAKE_PREFIX_PATH=$environments/native
}
