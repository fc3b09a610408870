"""The hooks by which pip builds the package (PEP 517): CMake lays it out, and this packs it.

The usual backends would have to be fetched first, which a fresh environment cannot do offline.
"""

import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION = re.findall(r"project\(cluemill VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0]
NAME = f"{PROJECT['name']}-{VERSION}"
ABI = "cp" + sysconfig.get_config_var("SOABI").split("-")[1]
TAG = f"cp{sys.version_info[0]}{sys.version_info[1]}-{ABI}-{re.sub('[-.]', '_', sysconfig.get_platform())}"


def metadata() -> bytes:
    head = {
        "Metadata-Version": "2.1",
        "Name": PROJECT["name"],
        "Version": VERSION,
        "Summary": PROJECT["description"],
        "Requires-Python": PROJECT["requires-python"],
        "Description-Content-Type": "text/markdown",
    }
    lines = "".join(f"{key}: {value}\n" for key, value in head.items())
    return f"{lines}\n".encode() + Path(ROOT, PROJECT["readme"]).read_bytes()


def build_package() -> Path:
    """The folder that holds it. A second build redoes only what has changed."""
    build = ROOT / f"build-wheel-{ABI}"
    options = [
        "-DCLUEMILL_PYTHON=ON",
        "-DCLUEMILL_PROGRAM=OFF",
        f"-DPython_EXECUTABLE={sys.executable}",
        "-DCMAKE_MODULE_LINKER_FLAGS=-s",
    ]
    if shutil.which("ccache"):
        options.append("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache")
    subprocess.run(["cmake", "-S", ROOT, "-B", build, "-G", "Ninja", *options], check=True)
    cores = str(len(os.sched_getaffinity(0)))
    # pip makes a new checkout each time, whose paths must not keep ccache from knowing it.
    subprocess.run(
        ["cmake", "--build", build, "--parallel", cores, "--target", "cluemill_python"],
        env={"CCACHE_BASEDIR": str(ROOT), **os.environ},
        check=True,
    )
    return build / "python"


def files_of(folder: Path) -> Iterator[tuple[str, bytes]]:
    for parent, _, names in sorted(os.walk(folder, followlinks=True)):
        for path in (Path(parent, name) for name in sorted(names)):
            if path.suffix != ".pyc" and path.name != "CMakeLists.txt" and path.exists():
                yield str(path.relative_to(folder)), path.read_bytes()


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    info = f"{NAME}.dist-info"
    files = dict(files_of(build_package()))
    files[f"{info}/METADATA"] = metadata()
    files[f"{info}/LICENSE"] = Path(ROOT, PROJECT["license"]["file"]).read_bytes()
    files[
        f"{info}/WHEEL"
    ] = f"Wheel-Version: 1.0\nGenerator: {NAME}\nRoot-Is-Purelib: false\nTag: {TAG}\n".encode()
    record = ""
    for name, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        record += f"{name},sha256={digest},{len(data)}\n"
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    wheel = Path(wheel_directory, f"{NAME}-{TAG}.whl")
    wheel.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    """The latest commit."""
    archive = Path(sdist_directory, f"{NAME}.tar.gz").resolve()
    subprocess.run(
        [
            "git",
            "archive",
            f"--prefix={NAME}/",
            f"--output={archive}",
            f"--add-virtual-file={NAME}/PKG-INFO:{metadata().decode()}",
            "HEAD",
        ],
        cwd=ROOT,
        check=True,
    )
    return archive.name
