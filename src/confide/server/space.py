"""Writes a Docker Space. It carries a copy of the running package, so it needs no checkout."""

import json
import shutil
from importlib import metadata
from pathlib import Path

from confide import __version__
from confide.errors import InputError, SetupError
from confide.files import StrPath, read_text, write_text
from confide.terms import DISCLAIMER

TEMPLATES = Path(__file__).parent / "space_files"
# Where each template goes.
FILES = {
    "Dockerfile": "Dockerfile",
    "README.md": "README.md",
    "openenv.yaml": "openenv.yaml",
    "pyproject.txt": "pyproject.toml",
    "app.txt": "server/app.py",
    "client.txt": "client.py",
}
OWNERS_FILES = ("Dockerfile", "README.md")
_BINARIES = ("*.npz", "*.onnx")
_LFS = "filter=lfs diff=lfs merge=lfs -text"


def _requirements() -> list[str]:
    """The package's own and the server's, as they were declared when it was installed."""
    if (installed := metadata.version("confide")) != __version__:
        raise SetupError(
            f"Confide {__version__} is running from a checkout that was installed as {installed}, "
            'so its dependencies are not known. In that checkout, run: pip install -e ".[server]"'
        )
    declared = [line.partition(";") for line in metadata.requires("confide") or ()]
    needed = []
    for requirement, _, marker in declared:
        marker = marker.replace('"', "'").strip()
        if "extra ==" not in marker:
            needed.append(f"{requirement}; {marker}" if marker else requirement)
        elif marker == "extra == 'server'":
            needed.append(requirement)
    return needed


def _check_target(folder: Path, package: Path, update: bool) -> None:
    if package.is_relative_to(folder.resolve()) or folder.resolve().is_relative_to(package):
        raise InputError(f"{folder} overlaps Confide's own files. Name a folder elsewhere.")
    if update and not ((folder / "openenv.yaml").is_file() and (folder / "src/confide").is_dir()):
        raise InputError(f"{folder} is not a Space that Confide wrote, so there is none to update.")
    if not update and folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty. Name a new folder, or pass --update.")


def _track_binaries(path: Path) -> None:
    """The Hub refuses binary files that are pushed as plain git objects. The owner's rules stay."""
    lines = read_text(path).splitlines() if path.exists() else []
    rules = [f"{pattern} {_LFS}" for pattern in _BINARIES]
    write_text(path, "\n".join(lines + [rule for rule in rules if rule not in lines]) + "\n")


def write_space(path: StrPath, *, update: bool = False) -> None:
    folder, package = Path(path), Path(__file__).resolve().parents[1]
    requirements = _requirements()
    try:
        _check_target(folder, package, update)
        copy = folder / "src" / "confide"
        if update:
            shutil.rmtree(copy)
        shutil.copytree(package, copy, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror or error}.") from None
    slots = {
        "@VERSION@": __version__,
        "@DISCLAIMER@": DISCLAIMER,
        "@REQUIREMENTS@": json.dumps(requirements, indent=4),
    }
    for template, name in FILES.items():
        if not (name in OWNERS_FILES and (folder / name).exists()):
            text = read_text(TEMPLATES / template)
            for slot, value in slots.items():
                text = text.replace(slot, value)
            write_text(folder / name, text)
    small = {
        "__init__.py": "",
        "server/__init__.py": "",
        ".gitignore": ".env\n__pycache__/\n",
        "LICENSE": metadata.distribution("confide").read_text("licenses/LICENSE"),
    }
    for name, content in small.items():
        if content is not None and not (folder / name).exists():
            write_text(folder / name, content)
    _track_binaries(folder / ".gitattributes")
