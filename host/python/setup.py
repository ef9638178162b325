"""Builds libpolya and the program from the clone around this folder, and puts them in the wheel."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parents[2]
CADICAL_NOTICE = Path("/usr/share/doc/libcadical-dev/copyright")


def version() -> str:
    project = ROOT / "CMakeLists.txt"
    found = project.exists() and re.search(r"project\(polya VERSION (\S+)", project.read_text())
    if not found:
        sys.exit("polya is built from a whole clone: give pip its folder host/python")
    return found[1]


def cmake(*arguments: str) -> None:
    if not shutil.which("cmake") or subprocess.call(["cmake", *arguments]) != 0:
        packages = re.findall(
            r"build_packages=\((.*?)\)", (ROOT / "tools/common.sh").read_text(), re.S
        )
        sys.exit(
            "polya's library did not build. On Debian or Ubuntu, this gets all that it needs:\n"
            f"  sudo apt install {' '.join(packages[0].split())}"
        )


class BuildWithLibrary(build_py):
    def run(self) -> None:
        super().run()
        native = Path(self.build_lib, "polya", "_native")
        native.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as build:
            options = ["-DCMAKE_BUILD_RPATH_USE_ORIGIN=ON", "-DCMAKE_EXE_LINKER_FLAGS=-s"]
            options += ["-DCMAKE_SHARED_LINKER_FLAGS=-s", "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON"]
            options += ["-DBUILD_TESTING=OFF", *os.environ.get("CMAKE_ARGS", "").split()]
            cmake("-S", str(ROOT), "-B", build, *options)
            cores = str(len(os.sched_getaffinity(0)))
            cmake("--build", build, "--target", "polya_program", "--parallel", cores)
            for pattern in ("libpolya.so.0", "polya", "polya-http.so"):
                for built in Path(build).glob(pattern):
                    shutil.copy(built, native)
        shutil.copy(ROOT / "LICENSE", native)
        if CADICAL_NOTICE.exists():
            shutil.copy(CADICAL_NOTICE, native / "LICENSE.cadical")


setup(
    version=version(),
    cmdclass={"build_py": BuildWithLibrary},
    # The wheel suits any Python, but only this platform.
    options={"bdist_wheel": {"plat_name": sysconfig.get_platform()}},
)
