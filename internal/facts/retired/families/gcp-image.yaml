subject: image family {value}
refusal: it names no image
existing: An instance that exists keeps running, without patches.
change: Another image replaces the instance or the disk.
image: true
