import json
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from openenv.cli._cli_utils import validate_env_structure
from openenv.validation import Level, Verdict, run_validation

import confide
from confide.cli import build_parser, main


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space") / "my space"
    assert main(["space", str(folder)]) == 0
    return folder


def test_openenv_accepts_the_folder(space):
    validate_env_structure(space)
    assert run_validation(space, max_level=Level.STATIC).verdict is Verdict.PASS


def test_the_dockerfile_serves_the_port_of_the_front_matter(space):
    front = yaml.safe_load((space / "README.md").read_text("utf-8").split("---")[1])
    steps = [line.partition(" ") for line in (space / "Dockerfile").read_text().splitlines()]
    last = {step: rest for step, _, rest in steps}
    options = build_parser().parse_args(json.loads(last["CMD"])[1:])
    assert (front["sdk"], front["app_port"]) == ("docker", 8000)
    assert (options.host, options.port, last["USER"]) == ("0.0.0.0", 8000, "1000")
    copied = [shlex.split(rest)[1] for step, _, rest in steps if step == "COPY"]
    assert copied and all((space / name).exists() for name in copied)


def test_it_needs_the_servers_dependencies_and_no_other_extra(space):
    project = tomllib.loads((space / "pyproject.toml").read_text())["project"]
    needs = " ".join(project["dependencies"])
    assert "onnxruntime" in needs and "openenv" in needs
    assert "torch" not in needs and "pytest" not in needs and "extra" not in needs


def test_its_copy_of_the_package_plays_by_itself(space):
    code = "import confide; print(confide.__file__, confide.PatientEnv().reset().done)"
    printed = subprocess.check_output([sys.executable, "-Bc", code], cwd=space / "src", text=True)
    assert str(space) in printed and printed.strip().endswith("False")


def test_an_update_keeps_the_owners_files(tmp_path):
    main(["space", str(tmp_path)])
    (tmp_path / "Dockerfile").write_text("mine")
    (tmp_path / "src/confide/outdated.py").touch()
    assert main(["space", str(tmp_path), "--update"]) == 0
    assert (tmp_path / "Dockerfile").read_text() == "mine"
    assert not (tmp_path / "src/confide/outdated.py").exists()


def test_other_folders_are_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    inside_package = Path(confide.__file__).parent / "space"
    for arguments in ([tmp_path], [tmp_path, "--update"], [notes], [inside_package]):
        assert main(["space", *map(str, arguments)]) == 2
    assert list(tmp_path.iterdir()) == [notes] and not inside_package.exists()


def test_every_binary_file_has_an_lfs_rule_even_after_an_update(tmp_path):
    main(["space", str(tmp_path)])
    rules = tmp_path / ".gitattributes"
    binaries = {
        f"*{p.suffix}" for p in tmp_path.rglob("*") if p.is_file() and b"\0" in p.read_bytes()
    }
    written = rules.read_text().splitlines()
    assert binaries and binaries <= {line.split()[0] for line in written if "filter=lfs" in line}
    rules.write_text(f"*.png binary\n{written[0]}")
    main(["space", str(tmp_path), "--update"])
    assert rules.read_text().splitlines() == ["*.png binary", *written]


def test_a_checkout_that_has_moved_on_since_its_install_writes_no_space(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("importlib.metadata.version", lambda name: "0.0.1")
    assert main(["space", str(tmp_path / "space")]) == 1
    assert "pip install -e" in capsys.readouterr().err
    assert not (tmp_path / "space").exists()
