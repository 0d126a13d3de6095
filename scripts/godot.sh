# shellcheck shell=bash
# ./check release godot: the exports and the add-on in a real Godot, and C#. Read after common.sh.

: "${root:?}" "${build_options:?}"

own_godot=$root/build/tools/godot
gltf_validator=$root/build/tools/gltf-validator

# Debian 12 has only Godot 3, so this unpacks sid's with its libraries, and runs it by sid's loader.
install_godot() {
  [[ ! -x $own_godot/run ]] || return 0
  say "installing Godot into build/tools/godot"
  rm -rf "$own_godot"
  mkdir -p "$root/build/tools"
  apt-config dump Acquire >"$root/build/apt.conf"
  quietly mmdebstrap --variant=extract --include=godot "--aptopt=$root/build/apt.conf" sid \
    "$own_godot" || fail "cannot install Godot; set GODOT to one of your own"
  cat >"$own_godot/run" <<'END'
#!/bin/sh
here=$(dirname "$0")
libraries=$here/usr/lib/x86_64-linux-gnu
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$libraries/pulseaudio" \
  "$here/usr/bin/godot" "$@"
END
  chmod +x "$own_godot/run"
}

install_gltf_validator() {
  [[ ! -e $gltf_validator/node_modules/gltf-validator ]] || return 0
  say "installing gltf-validator into build/tools/gltf-validator"
  quietly npm install --no-package-lock --prefix "$gltf_validator" gltf-validator@2.0.0-dev.3.10 ||
    fail "cannot install gltf-validator"
}

# MIZMAZE_BUILD may name a build to use as it is, and GODOT a Godot 4.3 or later.
check_godot() {
  need_packages run test node godot
  need_python test
  if [[ -z ${GODOT:-} ]]; then
    need_packages bare
    exclusively install_godot
  fi
  exclusively install_gltf_validator
  if [[ -z ${MIZMAZE_BUILD:-} ]]; then
    configure build -DCMAKE_BUILD_TYPE=Release "${build_options[@]}"
    build build mizmaze_cli mizmaze_c
  fi
  MIZMAZE=$(realpath "${MIZMAZE_BUILD:-build}")/mizmaze GODOT=${GODOT:-$own_godot/run} \
    NODE_PATH=$gltf_validator/node_modules python_module pytest \
    tests/release/test_{godot_exports,godot_add_on,gltf_validator,csharp}.py
}
