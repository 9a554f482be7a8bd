module github.com/pulumi-migrate/pulumi-migrate/tools

go 1.26.0

require github.com/pulumi-migrate/pulumi-migrate v0.0.0

require (
	github.com/aymanbagabas/go-udiff v0.4.2 // indirect
	github.com/natefinch/atomic v1.0.1 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace github.com/pulumi-migrate/pulumi-migrate => ../
