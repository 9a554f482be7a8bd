subject: Azure image {value} ({name})
existing: A machine that exists keeps running, without patches.
change: Another image means a new machine.
image: true
