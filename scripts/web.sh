# shellcheck shell=bash
# The WebAssembly build, the npm package and the playground. Read after common.sh and conda.sh.

: "${root:?}" "${build_options:?}"

# Later versions from conda-forge fail to link, and Debian's is too old for C++20.
emscripten_version=3.1.58
own_emscripten=$root/build/tools/emscripten

# is_at_least VERSION LEAST
is_at_least() {
  printf '%s\n' "$2" "$1" | sort --check=quiet --version-sort
}

# Sets $emscripten_bin: the path's if it has our version, else our own, else a later one on the path.
need_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) || version=0
  if [[ $version != "$emscripten_version" && (-n $(conda_manager) || -e $own_emscripten/installed) ]]; then
    need_from_conda emscripten "emscripten=$emscripten_version"
    emscripten_bin=$own_emscripten/bin
    PATH=$PATH:$emscripten_bin
  elif is_at_least "$version" "$emscripten_version"; then
    emscripten_bin=$(dirname -- "$(type -P emcc)")
  else
    fail "this needs Emscripten $emscripten_version; install micromamba, mamba or conda, which can" \
      "fetch it, or with emsdk run: emsdk install $emscripten_version && emsdk activate $emscripten_version"
  fi
}

# Debian 12 has an older Node than Vite takes, but conda-forge's Emscripten brings its own.
need_node() {
  local least=v20.19
  is_at_least "$(node --version)" "$least" && return
  [[ -x $own_emscripten/bin/node ]] || fail "this needs Node $least or later"
  mkdir -p "$root/build/tools/node"
  ln -sf "$own_emscripten"/bin/{node,npm,npx} "$root/build/tools/node"
  PATH=$root/build/tools/node:$PATH
}

in_web() (
  cd "$root/web" && "$@"
)

install_npm_packages() {
  local installed=$root/web/node_modules/.installed-lock.json
  cmp -s "$root/web/package-lock.json" "$installed" && return
  say "installing web/package-lock.json into web/node_modules"
  quietly in_web npm ci || fail "cannot install the npm packages"
  cp "$root/web/package-lock.json" "$installed"
}

# Leaves the package in web/mizmaze/dist.
build_npm_package() {
  need_packages run node
  need_emscripten
  need_node
  exclusively install_npm_packages
  local toolchain
  toolchain=$("$emscripten_bin/em-config" EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
  configure build/wasm "-DCMAKE_TOOLCHAIN_FILE=$toolchain" "${build_options[@]}"
  build build/wasm mizmaze_wasm
  exclusively quietly in_web npm run build -w mizmaze || fail "cannot build the npm package"
}

check_web() {
  need_packages web
  build_npm_package
  in_web npm run lint
  in_web npm test -w mizmaze
  in_web npm run build -w playground
  in_web npm test -w playground
}

check_playground_in_firefox() {
  need_packages web firefox
  build_npm_package
  in_web npm run build -w playground
  PLAYGROUND_BROWSER=firefox in_web npm test -w playground
}
