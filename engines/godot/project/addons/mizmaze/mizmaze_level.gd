class_name MizmazeLevel
extends RefCounted
## A dungeon, a cave, a maze or a chunk of an endless world, made while the game runs.
##
## Levels can be made on any thread. Each one is for one thread at a time.

const SHEET_SIZE := Vector2i(12, 4)
const FLOOR_TILE := Vector2i(10, 1)

## Why the level could not be made, or why the latest call on it failed. Empty if all is well.
var error := ""
## In squares. A maze of W by H cells has 2W + 1 by 2H + 1.
var size := Vector2i.ZERO
## Where a chunk's top left square lies in its world.
var origin := Vector2i.ZERO
## A byte for each square, row by row: 1 is wall.
var walls := PackedByteArray()

var _core := MizmazeCore.new()
var _is_made := false


## Takes a command and its options, as in [code]make("cave", {size = Vector2i(80, 50)})[/code].
## An option that takes a file gets its bytes.
static func make(command: String, options := {}) -> MizmazeLevel:
	var level := MizmazeLevel.new()
	level._run(level._core.begin(command.to_utf8_buffer()), options)
	return level


## Makes a level again from its [method recipe], or from any file that carries one.
static func redo(recipe_or_file: PackedByteArray, options := {}) -> MizmazeLevel:
	var level := MizmazeLevel.new()
	level._run(level._core.begin_from(recipe_or_file), options)
	return level


## A window of cells into an endless world. Its tiles fit those of the windows round it.
static func chunk(cells: Rect2i, options: Dictionary) -> MizmazeLevel:
	if not options.has("seed"):
		var refused := MizmazeLevel.new()
		refused.error = "a chunk needs a seed, or its neighbors would not fit"
		return refused
	var window := {at = "%d,%d" % [cells.position.x, cells.position.y], size = cells.size}
	var level := make("world", options.merged(window, true))
	level.origin = cells.position if level.size == cells.size else 2 * cells.position
	return level


## JSON with every option resolved, the seed too. It is all that a saved game needs of the level.
func recipe() -> PackedByteArray:
	return _fetch(_core.recipe)


## A byte for each square: 0 for floor, and else 1 more than the place on the sheet.
func tiles() -> PackedByteArray:
	return _fetch(_core.tiles)


## Each has a "type", a "name" and its "squares", as a Rect2i. A door also has the "direction" in
## which one walks through it, and a key the name of the lock that it "opens".
func objects() -> Array[Dictionary]:
	var json := _fetch(_core.objects).get_string_from_utf8()
	var all: Array[Dictionary] = []
	if error:
		return all
	for object: Dictionary in JSON.parse_string(json):
		var extent := Vector2i(object.get("width", 1), object.get("height", 1))
		object["squares"] = Rect2i(origin + Vector2i(object.x, object.y), extent)
		for key in ["x", "y", "width", "height"]:
			object.erase(key)
		all.append(object)
	return all


## The cells from the start to the goal, by way of the keys. A cell is [code]y * width + x[/code].
func solution() -> PackedInt32Array:
	return _fetch(_core.solution).to_int32_array()


## The content of a file in a format such as "png", "json" or "glb".
func encode(format: String) -> PackedByteArray:
	return _fetch(_core.encode.bind(format.to_utf8_buffer()))


## The starter tiles, or those of the option "tile_sheet". The walls collide. Null if it fails.
func tile_set() -> TileSet:
	var png := _fetch(_core.sheet)
	var sheet := Image.new()
	if error or sheet.load_png_from_buffer(png) != OK:
		return null
	var result := TileSet.new()
	result.tile_size = sheet.get_size() / SHEET_SIZE
	result.add_physics_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(sheet)
	atlas.texture_region_size = result.tile_size
	result.add_source(atlas, 0)
	var half := Vector2(result.tile_size) / 2
	var box := PackedVector2Array([-half, half * Vector2(1, -1), half, half * Vector2(-1, 1)])
	for place in SHEET_SIZE.x * SHEET_SIZE.y:
		var tile := _tile_at(place)
		atlas.create_tile(tile)
		if tile != FLOOR_TILE:
			atlas.get_tile_data(tile, 0).add_collision_polygon(0)
			atlas.get_tile_data(tile, 0).set_collision_polygon_points(0, 0, box)
	return result


## Lays the tiles at [member origin]. A layer that has no tile set gets [method tile_set].
func paint(floor_layer: TileMapLayer, wall_layer: TileMapLayer) -> void:
	if wall_layer.tile_set == null:
		wall_layer.tile_set = tile_set()
	if floor_layer.tile_set == null:
		floor_layer.tile_set = wall_layer.tile_set
	var all := tiles()
	for i in all.size():
		var square := origin + _in_rows(i, size.x)
		floor_layer.set_cell(square, 0, FLOOR_TILE)
		if all[i] == 0:
			wall_layer.erase_cell(square)
		else:
			wall_layer.set_cell(square, 0, _tile_at(all[i] - 1))


static func _in_rows(index: int, width: int) -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(index % width, index / width)


static func _tile_at(place: int) -> Vector2i:
	return _in_rows(place, SHEET_SIZE.x)


## A value as it would be typed on the command line.
static func _typed(value: Variant) -> String:
	if value is Vector2i:
		return "%dx%d" % [value.x, value.y]
	if value is Vector3i:
		return "%dx%dx%d" % [value.x, value.y, value.z]
	if value is Color:
		return "#" + value.to_html()
	if value is float and value == floorf(value):
		return str(int(value))
	return str(value)


func _succeeds(answer: Dictionary) -> bool:
	error = answer.get("error", "")
	return error.is_empty()


func _set_option(option: String, value: Variant) -> bool:
	var name := option.replace("_", "-").to_utf8_buffer()
	if value is PackedByteArray:
		return _succeeds(_core.set_file(name, value))
	if value is Array:
		return value.all(func(item: Variant) -> bool: return _set_option(option, item))
	return _succeeds(_core.set_option(name, _typed(value).to_utf8_buffer()))


func _run(beginning: Dictionary, options: Dictionary) -> void:
	if not _succeeds(beginning):
		return
	for option: String in options:
		if not _set_option(option, options[option]):
			return
	_is_made = _succeeds(_core.run())
	# A maze on another grid has no squares, but it can be encoded.
	var blocks := _core.blocks()
	size = blocks.get("shape", size)
	walls = blocks.get("bytes", walls)


## A level that could not be made keeps its first error.
func _fetch(method: Callable) -> PackedByteArray:
	if not _is_made:
		return PackedByteArray()
	var answer: Dictionary = method.call()
	return answer.bytes if _succeeds(answer) else PackedByteArray()
