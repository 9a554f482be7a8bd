subject: Droplet image {value}
existing: A Droplet that exists keeps running, without patches.
change: Another image replaces the Droplet and destroys its disk.
image: true
