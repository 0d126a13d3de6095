extends CharacterBody2D
## Walks by the arrow keys.

const PIXELS_A_SECOND := 240.0


func _physics_process(_delta: float) -> void:
	velocity = PIXELS_A_SECOND * Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	move_and_slide()


func _draw() -> void:
	draw_circle(Vector2.ZERO, 10, Color.WHITE)
	draw_circle(Vector2.ZERO, 8, Color.ROYAL_BLUE)
