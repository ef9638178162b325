# shellcheck shell=bash disable=SC2034
# What the scripts in this folder share. Everything here writes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev make cmake pkg-config ocl-icd-opencl-dev opencl-headers
    pocl-opencl-icd libgmp-dev libjansson-dev zlib1g-dev libexpat1-dev libcsv-dev
    libmicrohttpd-dev libopenmpi-dev openmpi-bin libcadical-dev g++)
test_packages=(libcunit1-dev jq curl procps gap-core nauty python3-pytest python3-ipython)
# Ubuntu has Chromium only as a snap.
if grep -qs '^ID=debian' /etc/os-release; then
    test_packages+=(chromium chromium-driver)
fi
lint_packages=(libcunit1-dev clang-format clang-tidy shellcheck eslint node-typescript
    black flake8 mypy python3-typeshed)
llvm=${POLYA_LLVM:-15}
kernel_check_packages=(libcunit1-dev oclgrind spirv-tools "clang-$llvm" "libclc-$llvm"
    "llvm-spirv-$llvm")
if [[ $HOSTTYPE == x86_64 ]]; then
    kernel_check_packages+=(intel-opencl-icd) # For ocloc.
fi
# Its llvmpipe is a device that really miscounts.
faulty_driver_packages=(mesa-opencl-icd "libclc-$llvm")
packaging_packages=(dpkg-dev file patchelf)
install_test_packages=(clang git man-db python3-venv python3-wheel-whl "${packaging_packages[@]}")

say() {
    echo "${0##*/}: $*" >&2
}

# report_skip CHECK NEED writes the line that the test runners write, and that .ci/run looks for.
report_skip() {
    echo "skipped $1: it needs $2" >&2
}

# Prints the path of NVIDIA's assembler, if there is one.
find_ptxas() {
    PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin:$root/build/cuda/bin command -v ptxas
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        return 1
    fi
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs whichever of the build's packages, and of those given, are missing.
# Without apt it lists them once, and leaves it to the build to find what is there.
need_packages() {
    local package missing=()
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [[ -x $root/build/polya ]] ||
            say "this system has no apt; it needs its own versions of: ${build_packages[*]} $*"
        return 0
    fi
    for package in "${build_packages[@]}" "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "installing ${missing[*]}"
    as_root apt-get update -qq >&2 </dev/null || say "could not update the list of packages"
    if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y \
        --no-install-recommends "${missing[@]}" >&2 </dev/null; then
        say "could not install them; as root, run: apt-get install ${missing[*]}"
        exit 3
    fi
}

# build FOLDER TARGET [CMAKE OPTION...] shows its output only if it fails.
# The lock lets several runs, such as the shards of one job, start at once.
build() {
    local folder=$1 target=$2
    shift 2
    mkdir -p "$folder"
    [[ -x $folder/polya ]] || say "building in ${folder#"$root"/}"
    (
        if command -v flock >/dev/null; then
            flock 9
        fi
        if ! { cmake -S "$root" -B "$folder" "$@" &&
            cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"; } \
            >"$folder/build.log" 2>&1 </dev/null; then
            cat "$folder/build.log" >&2
            say "the build failed"
            exit 3
        fi
    ) 9>"$folder/build.lock"
}
