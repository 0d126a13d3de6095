extends SceneTree
## Loads an exported scene, and tells what the engine makes of it. Then saves it again.


func _initialize() -> void:
	var path := OS.get_cmdline_user_args()[0]
	var level: Node2D = load(path).instantiate()
	root.add_child(level)
	await physics_frame
	await physics_frame
	var walls: TileMapLayer = level.get_child(1)
	var size: Vector2i = level.get_node("floor").get_used_rect().size
	var report := {
		layer = walls.name,
		recipe = level.get_meta("mizmaze_recipe"),
		sheet_width = walls.tile_set.get_source(0).texture.get_width(),
		tiles = _each_square(size, _tile.bind(walls)),
		solid = _each_square(size, _is_solid.bind(walls)),
		objects = level.get_node("objects").get_children().map(_describe.bind(walls)),
		stops = _stops(walls),
	}
	var cells := walls.get_used_cells()
	walls.clear()
	walls.set_cells_terrain_connect(cells, 0, 0)
	report.repainted = _each_square(size, _tile.bind(walls))
	ResourceSaver.save(load(path), path.get_basename() + "-saved.tscn")
	print(JSON.stringify(report))
	quit()


func _each_square(size: Vector2i, tell: Callable) -> Array:
	var rows := []
	for y in size.y:
		rows.append(range(size.x).map(func(x: int) -> int: return tell.call(Vector2i(x, y))))
	return rows


func _tile(square: Vector2i, walls: TileMapLayer) -> int:
	var place := walls.get_cell_atlas_coords(square)
	return -1 if place.x < 0 else 12 * place.y + place.x


func _is_solid(square: Vector2i, walls: TileMapLayer) -> int:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = walls.map_to_local(square) + Vector2(1, 2)
	var hits := walls.get_world_2d().direct_space_state.intersect_point(query)
	return int(hits.any(func(hit: Dictionary) -> bool: return hit.collider == walls))


func _describe(node: Node2D, walls: TileMapLayer) -> Dictionary:
	var middle := node.position / Vector2(walls.tile_set.tile_size)
	var facts := {node = node.get_class(), groups = node.get_groups(), middle = [middle.x, middle.y]}
	for key in node.get_meta_list():
		var value: Variant = node.get_meta(key)
		facts[key] = [value.x, value.y] if value is Vector2i else value
	for child in node.get_children():
		if child is CollisionPolygon2D or child is Line2D:
			facts.corners = []
			for point: Vector2 in child.points if child is Line2D else child.polygon:
				var corner: Vector2 = child.to_global(point) / Vector2(walls.tile_set.tile_size)
				facts.corners.append([corner.x, corner.y])
	return facts


## The squares in which a body that leaves the start to the east, south, west and north hits a wall.
func _stops(walls: TileMapLayer) -> Array:
	var body := CharacterBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = walls.tile_set.tile_size.x / 4.0
	body.add_child(shape)
	root.add_child(body)
	var stops := []
	for heading: Vector2 in [Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT, Vector2.UP]:
		body.position = get_first_node_in_group("start").position
		for step in 1000:
			if body.move_and_collide(heading * 3):
				break
		var square := walls.local_to_map(body.position)
		stops.append([square.x, square.y])
	return stops
