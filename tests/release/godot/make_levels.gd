extends SceneTree
## Makes the levels that jobs.json lists, all at once on threads, and tells of each.


func _initialize() -> void:
	var threads: Array[Thread] = []
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		threads.append(Thread.new())
		threads[-1].start(_report.bind(job))
	print(JSON.stringify(threads.map(func(it: Thread) -> Dictionary: return it.wait_to_finish())))
	quit()


func _make(job: Dictionary) -> MizmazeLevel:
	if job.has("chunk"):
		var cells: Array = job.chunk
		return MizmazeLevel.chunk(Rect2i(cells[0], cells[1], cells[2], cells[3]), job.options)
	if job.has("file"):
		job.options[job.file] = FileAccess.get_file_as_bytes("res://given.txt")
	return MizmazeLevel.make(job.command, job.options)


func _report(job: Dictionary) -> Dictionary:
	var level := _make(job)
	if level.error:
		return {error = level.error, tiles = Array(level.tiles()), later_error = level.error}
	return {
		size = [level.size.x, level.size.y],
		origin = [level.origin.x, level.origin.y],
		walls = level.walls.hex_encode(),
		redone = MizmazeLevel.redo(level.recipe()).walls.hex_encode(),
		tiles = Array(level.tiles()) if job.has("chunk") else [],
	}
