package server

import (
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// abilities are what a client can do beyond the least that the protocol asks.
type abilities struct {
	watchesFiles bool
	// checksVersions says that it refuses an edit that was made for an older text.
	checksVersions bool
}

func abilitiesOf(client *protocol.WorkspaceClientCapabilities) (a abilities) {
	isTrue := func(flag *bool) bool { return flag != nil && *flag }
	if client == nil {
		return a
	}
	a.watchesFiles = client.DidChangeWatchedFiles != nil && isTrue(client.DidChangeWatchedFiles.DynamicRegistration)
	a.checksVersions = client.WorkspaceEdit != nil && isTrue(client.WorkspaceEdit.DocumentChanges)
	return a
}

func (s *server) initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.phase = running
	s.client = abilitiesOf(params.Capabilities.Workspace)
	folders, _ := params.WorkspaceFolders.Get()
	for _, f := range folders {
		s.addFolder(f.URI)
	}
	root := params.RootURI //nolint:staticcheck // older clients send nothing else
	if len(folders) == 0 && root != nil {
		s.addFolder(*root)
	}

	// With whole texts, a message that is lost or refused cannot leave the server's copy wrong for good.
	sync := &protocol.TextDocumentSyncOptions{
		OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: &protocol.SaveOptions{},
	}
	manyFolders := &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: protocol.Boolean(true)}
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: name, Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:   sync,
			HoverProvider:      protocol.Boolean(true),
			CodeActionProvider: &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{quickFix, fixAll}},
			Workspace:          &protocol.WorkspaceOptions{WorkspaceFolders: manyFolders},
		},
	}, nil
}

// watchEverything asks for all files, since a manifest may include a file of any name.
const watchEverything = `{"registrations": [{
	"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": {"watchers": [{"globPattern": "**/*"}]}
}]}`

func (s *server) initialized(jsonrpc2.RawMessage) error {
	if s.client.watchesFiles {
		s.send(jsonrpc2.NewCall(jsonrpc2.NewStringID("watch"), protocol.MethodClientRegisterCapability, []byte(watchEverything)))
	}
	return nil
}

func (s *server) shutdown(context.Context, jsonrpc2.RawMessage) (any, error) {
	s.phase = shutDown
	clear(s.documents)
	return nil, nil
}
