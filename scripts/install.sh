# shellcheck shell=bash
# ./check install, which also builds the samples of docs/cpp.md and docs/install.md. Read after
# common.sh.

: "${build_options:?}"

check_install() {
  need_packages run test install
  need_python test
  configure build -DCMAKE_BUILD_TYPE=Release "${build_options[@]}"
  build build mizmaze_installed
  python_module pytest --numprocesses auto --dist loadfile tests/install
}
