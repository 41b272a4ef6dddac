import threading

from tricover.progress import advance
from tricover_gui.app.warming import BackgroundWarmUp


def test_warming_gives_way_to_the_user_and_then_goes_on(user, credit_file, monkeypatch):
    starts = []

    def warm_up():
        starts.append(None)
        while len(starts) == 1:  # until it is cancelled
            advance()
            threading.Event().wait(0.005)

    monkeypatch.setattr("tricover.warm_up.warm_up", warm_up)
    warming = BackgroundWarmUp(user.document)
    warming.follow_jobs(False)
    user.wait_for(lambda: starts)
    user.open(credit_file)
    user.wait_for(lambda: warming.is_done)
    user.run()
    warming.worker.close()
    assert len(starts) == 2
