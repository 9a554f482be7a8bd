subject: image {value} ({name})
refusal: the look-up finds nothing
existing: An instance that exists keeps running, without patches.
change: Another image replaces the instance.
image: true
except: ["*-pro-*", "*ubuntu-pro*"]
