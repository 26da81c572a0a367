"""Runs the main.py of each crew in a list, in one process, since CrewAI takes seconds to load."""

import contextlib
import io
import json
import os
import runpy
import sys
import traceback
from pathlib import Path


def run(folder: str, model_url: str, team_input: dict) -> dict:
    os.chdir(folder)
    os.environ["OPENAI_BASE_URL"] = model_url
    sys.argv = ["main.py", json.dumps(team_input)]
    sys.path[0] = folder
    sys.modules.pop("crew", None)
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            runpy.run_path("main.py", run_name="__main__")
    except (Exception, SystemExit):
        return {"printed": printed.getvalue(), "error": traceback.format_exc()}
    return {"printed": printed.getvalue(), "error": None}


jobs_file, results_file = map(Path, sys.argv[1:])
jobs = json.loads(jobs_file.read_text("utf-8"))
results_file.write_text(json.dumps([run(*job) for job in jobs]), "utf-8")
