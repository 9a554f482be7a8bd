// Package python holds what is particular to Python. Its reader, which needs cgo, is in a folder below.
package python

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Traits describes Python.
var Traits = &model.Traits{
	Language:             model.Python,
	Interpolation:        `%[4]s.apply(lambda %[2]s: f"%[1]s{%[2]s}%[3]s")`,
	Mapping:              "[OBJECT for it in LIST]",
	CommentMark:          "#",
	Family:               model.Python,
	Extensions:           []string{".py"},
	HasFieldsInClassBody: true,
	CapitalisesBooleans:  true,
	HasContainerMethods:  true,
	RaisesOnMissingKey:   true,
	InvariantMaps:        []string{"dict", "Dict", "MutableMapping"},
	Keywords:             model.OwnKeywords{Name: "resource_name", Options: "opts", Internal: "__props__", OptionsClass: "ResourceOptions"},
	ConfigDefault:        "default",
	StringType:           "str",
	InputType:            []string{"pulumi", "Input"},
	OfString:             "[str]",
	Installers: []model.Tool{
		{File: "uv.lock", Command: "uv sync", Runner: "uv run "},
		{File: "poetry.lock", Command: "poetry lock && poetry install", Runner: "poetry run "},
		{File: "pdm.lock", Command: "pdm lock && pdm install", Runner: "pdm run "},
		{File: "Pipfile", Command: "pipenv lock && pipenv sync", Runner: "pipenv run "},
	},
	Lockers: []model.Locker{
		{File: "uv.lock", Command: "uv lock --no-build"},
		{File: "poetry.lock", Command: "poetry lock --no-plugins", Environment: []string{"POETRY_INSTALLER_ONLY_BINARY=:all:"}},
		{File: "pdm.lock", Command: "pdm lock --update-reuse --skip :all", Environment: []string{"PDM_ONLY_BINARY=:all:"}},
		{File: "Pipfile.lock", Command: "pipenv lock", Environment: []string{"PIP_ONLY_BINARY=:all:"}},
	},
	Checkers: []model.Tool{
		{File: "mypy.ini", Command: "mypy ."}, {File: "pyproject.toml", Holds: "[tool.mypy", Command: "mypy ."}, {Command: "pyright"},
	},
	Library:        library.New(calls, names),
	IsLibraryValue: isLibraryValue,
	SpecialMark:    "__",
}
