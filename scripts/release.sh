# shellcheck shell=bash
# ./check release. Read by ./check, after common.sh and python.sh.

: "${root:?}" "${build_options:?}"

release_parts=(gcc clang subproject minimal arm64 wheel fresh)
golden_test=tests/cli/test_recipes.py::test_a_seed_gives_the_same_cells_for_good

# with_compiler NAME COMMAND: a build with its tests, and what it installs.
with_compiler() {
  local directory=build/release/$1
  configure "$directory" "-DCMAKE_CXX_COMPILER=$2" -DMIZMAZE_TESTS=ON "${build_options[@]}"
  run_tests "$directory"
  build "$directory" mizmaze_installed
  MIZMAZE_BUILD=$directory python_module pytest tests/install/test_{jobs,libraries}.py
}

release_gcc() {
  need_packages run test
  with_compiler gcc g++
}

release_clang() {
  need_packages run test clang
  with_compiler clang clang++-22
}

release_subproject() {
  need_packages run subproject
  need_python test
  configure build -DCMAKE_BUILD_TYPE=Release "${build_options[@]}"
  build build mizmaze_cli
  MIZMAZE=$root/build/mizmaze python_module pytest tests/release/test_subproject.py
}

# build_minimal DIRECTORY OPTION...
build_minimal() {
  need_packages minimal
  need_python test
  configure "$@" -DMIZMAZE_OPTIONAL_LIBRARIES=OFF "${build_options[@]}"
  build "$1" mizmaze_installed
}

release_minimal() {
  local directory=build/release/minimal
  need_packages run
  build_minimal "$directory" -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,ZLIB,GIF}=ON
  MIZMAZE=$root/$directory/mizmaze MIZMAZE_BUILD=$directory python_module pytest \
    "$golden_test" tests/release/test_minimal.py tests/install/test_libraries.py
}

# That build takes only headers from other libraries, so those of this machine will do.
release_arm64() {
  local directory=build/release/arm64
  need_packages run arm64
  build_minimal "$directory" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ "-Dfmt_DIR=$(pkg-config --variable=libdir fmt)/cmake/fmt"
  quietly cmake --install "$directory" --prefix "$root/$directory/prefix"
  cat >"$directory/emulated" <<'END'
#!/bin/sh
exec qemu-aarch64 -L /usr/aarch64-linux-gnu "$(dirname "$0")/prefix/bin/mizmaze" "$@"
END
  chmod +x "$directory/emulated"
  MIZMAZE=$root/$directory/emulated python_module pytest --numprocesses auto "$golden_test"
}

release_wheel() {
  check_wheel
}

# The README's commands on the last commit, in a Debian root that has only apt. mmdebstrap removes
# the root afterwards. It reaches the network as this machine does, and trusts the same authorities.
# shellcheck disable=SC2016
release_fresh() {
  local work=$root/build/release/fresh suite
  need_packages fresh
  suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  grep -qx ID=debian /etc/os-release || suite=stable
  mkdir -p "$work"
  git archive --prefix=mizmaze/ --output "$work/source.tar" HEAD
  apt-config dump Acquire >"$work/apt.conf"
  local -a hooks=()
  local file
  for file in /etc/hosts /etc/pip.conf /usr/local/share/ca-certificates; do
    if [[ -e $file ]]; then
      hooks+=("--customize-hook=mkdir -p \"\$1${file%/*}\"" "--customize-hook=copy-in $file ${file%/*}")
    fi
  done
  mmdebstrap --variant=apt --format=null "--aptopt=$work/apt.conf" "${hooks[@]}" \
    "--customize-hook=tar-in '$work/source.tar' /root" \
    --customize-hook='chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin \
      ${CMAKE_BUILD_PARALLEL_LEVEL:+CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL} \
      sh -c "cd /root/mizmaze && ./run maze && ./check"' \
    "$suite" -
}

# check_release [PART...]: every part runs, so that one pass shows all that there is to mend.
check_release() {
  local -a parts=("$@") failed=()
  local part start status
  (($# > 0)) || parts=("${release_parts[@]}")
  for part in "${parts[@]}"; do
    if [[ " ${release_parts[*]} " != *" $part "* ]]; then
      say "'$part' is not one of the parts: ${release_parts[*]}"
      exit 2
    fi
  done
  for part in "${parts[@]}"; do
    start=$SECONDS
    # Within a condition, bash would carry on after a step has failed.
    set +e
    (
      set -e
      "release_$part"
    )
    status=$?
    set -e
    ((status == 0)) || failed+=("$part")
    say "$part took $((SECONDS - start)) seconds"
  done
  if ((${#failed[@]} > 0)); then
    say "the release checks failed: ${failed[*]}"
    exit 1
  fi
}
