extends SceneTree
## Runs a scene for a few frames, and tells what its layer "Floor" then covers.


func _initialize() -> void:
	var scene: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(scene)
	for frame in 5:
		await physics_frame
	var used: Rect2i = scene.get_node("Floor").get_used_rect()
	print(JSON.stringify([used.position.x, used.position.y, used.size.x, used.size.y]))
	quit()
