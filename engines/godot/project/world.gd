extends Node2D
## An endless cave, whose chunks are made as the walker comes near.

const CHUNK := Vector2i(32, 32)

@export var options := {kind = "cave", seed = 1}

var _made := {}


func _ready() -> void:
	var first_floor := _make_chunk(Vector2i.ZERO).walls.find(0)
	@warning_ignore("integer_division")
	$Walker.position = $Walls.map_to_local(Vector2i(first_floor % CHUNK.x, first_floor / CHUNK.x))


func _physics_process(_delta: float) -> void:
	var square: Vector2i = $Walls.local_to_map($Walker.position)
	var here := Vector2i((Vector2(square) / Vector2(CHUNK)).floor())
	for y in range(here.y - 1, here.y + 2):
		for x in range(here.x - 1, here.x + 2):
			if not _made.has(Vector2i(x, y)):
				_make_chunk(Vector2i(x, y))


func _make_chunk(place: Vector2i) -> MizmazeLevel:
	var chunk := MizmazeLevel.chunk(Rect2i(place * CHUNK, CHUNK), options)
	chunk.paint($Floor, $Walls)
	_made[place] = true
	return chunk
