extends SceneTree
## Plays the example by the arrow keys, along the solution. With "keyless" it drops each key.

const MOST_FRAMES_A_STEP := 60

var _has_won := false


func _initialize() -> void:
	var is_keyless := "keyless" in OS.get_cmdline_user_args()
	var game: Node2D = load("res://dungeon.tscn").instantiate()
	game.options = {size = Vector2i(60, 40), locks = 2, seed = 1}
	game.won.connect(func() -> void: _has_won = true)
	root.add_child(game)
	await physics_frame
	var blocked_at := -1
	for cell: int in game.level.solution():
		if is_keyless:
			game.keys.clear()
		if not await _walk_to(game, cell):
			blocked_at = cell
			break
	print(JSON.stringify({has_won = _has_won, keys = game.keys, blocked_at = blocked_at}))
	quit()


func _walk_to(game: Node2D, cell: int) -> bool:
	@warning_ignore("integer_division")
	var target: Vector2 = game.get_node("Walls").map_to_local(Vector2i(cell % 60, cell / 60))
	for frame in MOST_FRAMES_A_STEP:
		var way: Vector2 = target - game.get_node("Walker").position
		if way.length() < 3.0:
			return true
		_hold("ui_right", way.x > 2.1)
		_hold("ui_left", way.x < -2.1)
		_hold("ui_down", way.y > 2.1)
		_hold("ui_up", way.y < -2.1)
		await physics_frame
	return false


func _hold(action: String, is_held: bool) -> void:
	if is_held:
		Input.action_press(action)
	else:
		Input.action_release(action)
