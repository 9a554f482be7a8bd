subject: DigitalOcean Kubernetes version {value}
existing: A cluster that exists keeps running until DigitalOcean upgrades it. The dates are those of Kubernetes itself.
change: It is upgraded in place; `doctl kubernetes options versions` lists the slugs.
versions: true
