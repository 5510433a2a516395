from fellowship.puzzles import puzzles
from tests.web.hosts import Device, refusal


def begin(api):
    first = api.get("/api/puzzles").json()[0]["id"]
    solver = Device(api, **api.post(f"/api/puzzles/{first}").raise_for_status().json())
    return solver, puzzles()[first].task


def give_up(solver):
    solver.play("end_actions").raise_for_status()
    if not solver.get()["puzzle"]["end"]:
        solver.play("draw").raise_for_status()


def test_the_steps_of_the_solution_solve_it_and_leave_no_game_or_result(api):
    before = api.get("/api/record").json()
    solver, task = begin(api)
    assert (solver.get()["puzzle"]["id"], solver.get()["manual_chance"]) == (task["id"], False)
    solution = solver.ask("GET", "/solution").json()
    assert solution["nudge"]["steps"] == len(solution["steps"])
    for move in (move for step in solution["steps"] for move in step["moves"]):
        assert solver.get()["puzzle"]["end"] is None
        solver.play(move).raise_for_status()
    assert solver.get()["puzzle"]["end"] == "solved"
    assert solver.id not in {game["id"] for game in api.get("/api/games").json()}
    assert api.get("/api/record").json() == before


def test_a_failed_try_says_what_it_lacks_takes_no_luck_and_can_be_undone(api):
    solver, _ = begin(api)
    give_up(solver)
    state = solver.get()
    assert state["puzzle"]["end"] == "spent"
    assert all(goal["lack"] for goal in state["puzzle"]["goals"])
    assert refusal(solver.play(state["moves"][0]["text"])) == (422, "no_luck")
    assert solver.undo().json()["puzzle"]["end"] is None


def test_the_computer_takes_no_seat_at_a_puzzle(api):
    solver, _ = begin(api)
    assert refusal(solver.ask("PUT", "/computers/0")) == (422, "off_script")


def test_only_a_known_puzzle_is_begun_and_only_a_puzzle_has_a_solution(api):
    assert refusal(api.post("/api/puzzles/moria")) == (404, "not_found")
    assert refusal(Device.found(api).ask("GET", "/solution")) == (404, "not_found")
