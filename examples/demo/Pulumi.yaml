name: demo
runtime: python
description: A small Hetzner program as it was written in 2024
