extends SceneTree
## Loads an imported glb, and drops a ray on each square from a given height.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var level: Node3D = load(arguments[0]).instantiate()
	root.add_child(level)
	await physics_frame
	await physics_frame
	var heights := []
	for z in int(arguments[2]):
		var row := []
		for x in int(arguments[1]):
			var top := Vector3(x + 0.4, float(arguments[3]), z + 0.45)
			var ray := PhysicsRayQueryParameters3D.create(top, top + 100 * Vector3.DOWN)
			ray.hit_back_faces = false
			var hit := level.get_world_3d().direct_space_state.intersect_ray(ray)
			row.append(hit.position.y if hit else -100)
		heights.append(row)
	var objects := {}
	for node: Node3D in level.find_children("*", "Node3D"):
		if node.has_meta("extras"):
			var place := node.global_position
			objects[node.name] = node.get_meta("extras").merged({place = [place.x, place.y, place.z]})
	print(JSON.stringify({heights = heights, objects = objects}))
	quit()
