// Passes the calls of host.hpp on to the package's `Host`.
addToLibrary({
  host_crc32: (bytes, size) => Module.host.crc32(bytes, size),
  host_sha256: (bytes, size, digest) => Module.host.sha256(bytes, size, digest),
  host_gunzip: (bytes, size, limit) => Module.host.gunzip(bytes, size, limit),
  host_unzlib: (bytes, size, limit) => Module.host.unzlib(bytes, size, limit),
  host_decode_png: (bytes, size) => Module.host.decodePng(bytes, size),
  host_open_deflater: () => Module.host.openDeflater(),
  host_deflate: (deflater, bytes, size, last) => Module.host.deflate(deflater, bytes, size, last),
  host_close_deflater: (deflater) => Module.host.closeDeflater(deflater),
  host_result_size: () => Module.host.resultSize(),
  host_take_result: (bytes) => Module.host.takeResult(bytes),
});
