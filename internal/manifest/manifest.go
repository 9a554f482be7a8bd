// Package manifest reads what manifests and lock files say of providers' SDKs, with a file for each
// format. It keeps where each version is written, and leaves weighing the evidence to its callers.
package manifest

import (
	"fmt"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Core names the core SDK. Its requirements are read like a provider's, and only given to those who ask for it by name.
const Core = "pulumi"

// Role says how a requirement bears on what is installed.
type Role int

// The roles of a Requirement.
const (
	Asks      Role = iota // the project depends on it
	Limits                // it holds if anything depends on it: a constraint, or Go's `// indirect`
	Overrides             // it wins over all others
	Selects               // it only says what an override applies to: the left side of Go's `replace`
)

// Requirement is one statement about the version of a provider's SDK.
type Requirement struct {
	// Provider is spelled as in the package's name.
	Provider string
	// Range is version.Unpinned if the statement names no version, or is Unresolved.
	Range version.Range
	Role  Role
	// Group is "" for what always applies. Other groups are alternatives: extras, profiles, platforms.
	Group string
	// Unresolved says that it names a version in a way that cannot be followed, such as a URL.
	Unresolved bool

	File *source.File
	// Constraint is where the versions are written. Unless Editable, it only points near them.
	Constraint source.Span
	Editable   bool
	// Module is where a Go module's path is written, which holds its major version.
	Module source.Span
	// OwnNumbering marks an SDK whose releases add a number of their own to the provider's.
	OwnNumbering bool
}

// Text returns the constraint as it is written.
func (r Requirement) Text() string { return r.File.Slice(r.Constraint) }

// IsSilent reports whether the requirement names the package and says nothing of its version.
func (r Requirement) IsSilent() bool { return r.Range == version.Unpinned && !r.Unresolved }

// Problem is a place where a file could not be read.
type Problem struct {
	File   *source.File
	Offset int
	// Cause never quotes the file, which may hold secrets.
	Cause string
	// IsRefusal says that the file may be valid, and was not read. That is an error, as it is for a source file.
	IsRefusal bool
}

func (p *Problem) Error() string { return fmt.Sprintf("line %d: %s", p.File.Line(p.Offset), p.Cause) }

func invalid(file *source.File, offset int, format string) *Problem {
	return &Problem{File: file, Offset: min(max(offset, 0), len(file.Text)), Cause: "this is not valid " + format}
}

// Declaration is what the manifests of one folder say, with all that they include and inherit.
type Declaration struct {
	// Dir is the folder of the manifests, and Root that of their workspace, which may be the same.
	Dir, Root string
	// Files are the paths of the files that were read, the folder's own first.
	Files        []string
	Requirements []Requirement
	Problems     []*Problem
	// Others are the requirements that a provider's SDK may limit: of Python's other distributions and of Python
	// itself, and of the core SDK for Node.js. Their Provider is the package's own name, or Core.
	Others []Requirement
	// HasOwnIndex says that any of the packages may come from an index, or a folder of wheels, that is not the public one.
	HasOwnIndex bool
	// Private holds the providers whose SDKs come from a path, a URL or a workspace.
	Private []string

	ecosystem *Ecosystem
	// specifiers holds how package.json asks for each provider, which is how Yarn's lock is keyed.
	specifiers map[string][]string
}

// Of returns the requirements of one provider, or of all but Core for "". A nil Declaration has none.
func (d *Declaration) Of(provider string) []Requirement {
	if d == nil {
		return nil
	}
	return only(provider, d.Requirements)
}

func only(provider string, requirements []Requirement) []Requirement {
	return lists.Filter(requirements, func(r Requirement) bool {
		return provider == "" && r.Provider != Core || catalog.FoldsAlike(r.Provider, provider)
	})
}

// inherit adds what an outer manifest says of the providers that this one gives no version.
func (d *Declaration) inherit(outer []Requirement) {
	lacksVersion := func(r Requirement) bool { return lists.All(only(r.Provider, d.Requirements), Requirement.IsSilent) }
	d.Requirements = append(d.Requirements, lists.Filter(outer, lacksVersion)...)
}

// requirementAt reads a value as the constraint on a provider.
func requirementAt(provider string, constraint *value) Requirement {
	allowed, ok := version.ParseConstraint(constraint.text)
	return Requirement{
		Provider: provider, Range: allowed, Unresolved: !ok,
		File: constraint.file, Constraint: constraint.span, Editable: ok && constraint.isVerbatim(),
	}
}

// unresolvedAt stands for a mention of a provider whose version cannot be told.
func unresolvedAt(provider string, place *value) Requirement {
	return Requirement{Provider: provider, Range: version.Unpinned, Unresolved: true, File: place.file, Constraint: place.span}
}

// requirementOrUnresolved is requirementAt for a constraint that is nil if it could not be worked out from what stands at place.
func requirementOrUnresolved(provider string, constraint, place *value) Requirement {
	if constraint == nil {
		return unresolvedAt(provider, place)
	}
	return requirementAt(provider, constraint)
}

// silentAt stands for a mention of a provider that allows any version.
func silentAt(provider string, place *value) Requirement {
	return Requirement{Provider: provider, Range: version.Unpinned, File: place.file, Constraint: place.span}
}

// scope is the role and the group that a part of a manifest gives to its requirements.
type scope struct {
	role  Role
	group string
}

// within narrows a scope by a condition, which may be empty.
func (s scope) within(condition string) scope {
	if condition != "" {
		s.group += "/" + condition
	}
	return s
}

func (s scope) apply(requirement Requirement) Requirement {
	requirement.Role = s.role
	requirement.Group = s.group
	return requirement
}
