subject: the image of {value} ({name})
existing: An instance that exists keeps running, without patches.
change: Another image replaces the instances that are started from it.
image: true
