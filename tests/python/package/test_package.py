import importlib.metadata
import os
import subprocess
import sys

import stepdoku as sd

from paths import ROOT


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_core_and_the_package_have_one_version():
    assert sd.__version__ == importlib.metadata.version("stepdoku")


def test_numpy_and_tqdm_wait_until_they_are_needed():
    code = (
        "import sys, stepdoku as sd; str(sd.explain(sd.generate().tolist())); print(*sys.modules)"
    )
    assert {"numpy", "tqdm"}.isdisjoint(python("-c", code).split())


def test_the_portable_path_passes_the_solving_tests():
    code = "import stepdoku; print(stepdoku.cpu_path())"
    assert python("-c", code, STEPDOKU_CPU="portable") == "portable\n"
    files = [
        ROOT / "tests/python/search/test_solve.py",
        ROOT / "tests/python/batch/test_solve_many.py",
    ]
    assert " passed" in python("-m", "pytest", *files, STEPDOKU_CPU="portable")
