extends Node2D
## A new dungeon each time. A key opens the lock of its color.

signal won

const LOCK_COLORS: Array[Color] = [Color.GOLD, Color.CRIMSON, Color.DEEP_SKY_BLUE, Color.ORCHID]

## Add a seed to get the same dungeon each time.
@export var options := {size = Vector2i(60, 40), locks = 3}

var level: MizmazeLevel
## The names of the locks whose keys the walker has.
var keys: Array[String] = []


func _ready() -> void:
	level = MizmazeLevel.make("dungeon", options)
	if level.error:
		_say(level.error)
		return
	level.paint($Floor, $Walls)
	for object in level.objects():
		var box := _in_pixels(object.squares)
		match object.type:
			"start":
				$Walker.position = box.get_center()
			"goal":
				_add_thing(box.grow(-4), Color.LIME_GREEN, _reach_goal)
			"key":
				_add_thing(box.grow(-8), _color_of(object.opens), _take_key.bind(object.opens))
			"lock":
				_add_lock(box, object.name)
			"door":
				_add_thing(box.grow(-4), Color.SADDLE_BROWN, _remove)
			"secret":
				_add_thing(box, Color.DIM_GRAY, _remove)
			"treasure":
				_add_thing(box.grow(-12), Color.WHITE, _remove)


func _in_pixels(squares: Rect2i) -> Rect2:
	var tile: Vector2i = $Walls.tile_set.tile_size
	return Rect2(squares.position * tile, squares.size * tile)


func _color_of(lock: String) -> Color:
	return LOCK_COLORS[(lock.to_int() - 1) % LOCK_COLORS.size()]


func _say(text: String) -> void:
	$Screen/Message.text = text


func _shape_of(size: Vector2) -> CollisionShape2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	return shape


## A colored box. [param on_touch] is called with it when the walker comes near.
func _add_thing(box: Rect2, color: Color, on_touch: Callable) -> Area2D:
	var look := ColorRect.new()
	look.color = color
	look.position = -box.size / 2
	look.size = box.size
	var thing := Area2D.new()
	thing.position = box.get_center()
	thing.add_child(look)
	thing.add_child(_shape_of(box.grow(2).size))
	thing.body_entered.connect(
		func(body: Node2D) -> void:
			if body == $Walker:
				on_touch.call(thing)
	)
	add_child(thing)
	return thing


func _add_lock(box: Rect2, lock: String) -> void:
	var bars := StaticBody2D.new()
	bars.add_child(_shape_of(box.size))
	_add_thing(box, _color_of(lock), _try_lock.bind(lock)).add_child(bars)


func _remove(thing: Area2D) -> void:
	thing.queue_free()


func _take_key(key: Area2D, lock: String) -> void:
	keys.append(lock)
	_say("You have the key to %s." % lock)
	_remove(key)


func _try_lock(door: Area2D, lock: String) -> void:
	if lock in keys:
		_say("You open %s." % lock)
		_remove(door)
	else:
		_say("You need the key to %s." % lock)


func _reach_goal(_goal: Area2D) -> void:
	_say("You have reached the goal.")
	won.emit()
