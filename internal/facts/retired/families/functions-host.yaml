subject: Azure Functions host {value}
existing: An app that exists runs without patches, except that ~3 on Linux Consumption stops after 2026-09-30.
change: Its code may break on a new host.
