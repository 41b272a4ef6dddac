"""`tricover update`: study a project's rows together with new ones, and compare with the model in use."""

from argparse import Namespace
from dataclasses import replace

from tricover.api.models import model_of
from tricover.api.studies import StudyResult
from tricover.api.updating import add_and_study, replace_and_study
from tricover.commands.console import print_assumptions, print_notice, progress_on_stderr
from tricover.commands.desktop import Desktop, painter_of
from tricover.conversions import settings_of, table_of
from tricover.errors import InputError
from tricover.progress import part
from tricover.project.file import read_project
from tricover.project.live import made_live
from tricover.reports.folder import PROJECT_FILE, check_folder, checked_formats
from tricover.reports.output_names import check_folder_name
from tricover.text import tr
from tricover.views.identity import identity_sentence


def run(options: Namespace, desktop: Desktop) -> None:
    if options.replace and len(options.files) != 1:
        raise InputError(tr("With --replace, give exactly one file, which will replace the project's data."))
    formats = checked_formats(options.format)
    inputs = [path for path in (options.project, *options.files, options.settings) if path is not None]
    reading = settings_of(options.settings)[0].reading
    check_folder_name(options.out)

    with progress_on_stderr():
        with part(0.05, tr("Reading the file")):
            project = read_project(options.project)
            previous = model_of(project, options.project).with_verdict()
            live_models = made_live(project.live_models, previous)
            check_folder(options.out, formats, inputs, replace(project, live_models=live_models))
        with part(0.93):
            if options.replace:
                if options.settings is None:
                    reading = project.settings.reading
                with part(0.0):
                    table = table_of(options.files[0], reading)
                update = replace_and_study(project, previous, table, reading)
            else:
                update = add_and_study(project, previous, options.files, reading)
        with part(0.02, tr("Writing the report")):
            result = StudyResult(update.results, inputs, project=update.project)
            result.write(options.out, formats, painter_of(desktop), options.appendix)

    for notice in update.notices:
        print_notice(notice)
    print(result.verdict)
    print_assumptions(result.assumptions)
    print(identity_sentence(result.policy()))
    print(
        tr(
            "To switch to the updated model, score with {updated}. To keep model {id}, go on scoring with {previous}. "
            "The report is in {report}.",
            updated=options.out / PROJECT_FILE,
            id=previous.id,
            previous=options.project,
            report=options.out / "report.html",
        )
    )
