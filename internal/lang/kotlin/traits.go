// Package kotlin holds what is particular to Kotlin. Its reader, which needs cgo, is in a folder below.
package kotlin

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/java"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Traits describes Kotlin, which has Java's SDKs and libraries.
var Traits = func() *model.Traits {
	traits := *java.Traits
	traits.Language, traits.Extensions, traits.CheckedExtensions = model.Kotlin, []string{".kt"}, []string{".kt"}
	traits.HasAccessors = false
	return &traits
}()
