// Package server speaks the Language Server Protocol. It writes no file: each fix is an edit for the editor to make.
//
// One goroutine owns all state. It takes the messages in order, and judges open files while none is waiting.
package server

import (
	"context"
	"errors"
	"io"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

const name = "pulumi-migrate"

// ErrNoShutdown says that the client asked the server to exit without shutting it down first.
var ErrNoShutdown = errors.New("told to exit before a shutdown request")

type phase int

const (
	starting phase = iota
	running
	shutDown
	exited
)

type server struct {
	version string
	inbox   *inbox
	out     io.Writer
	phase   phase
	// failure is what ends the session badly.
	failure error

	client  abilities
	folders []folder
	// documents are the open ones, by their real paths.
	documents map[string]*document
	// views are by the real path of their folder. "" has the files outside all folders.
	views map[string]*view
}

// Serve answers one client, until it says exit or its input ends.
func Serve(version string, in io.Reader, out io.Writer) error {
	s := &server{version: version, inbox: newInbox(), out: out, documents: map[string]*document{}, views: map[string]*view{}}
	go s.inbox.fill(in)
	for s.phase != exited && s.failure == nil {
		s.step()
	}
	return s.failure
}

// step takes the next message, or else judges the document that is due.
func (s *server) step() {
	var due <-chan time.Time
	next := s.nextDue()
	if next != nil && len(s.inbox.letters) == 0 {
		due = time.After(time.Until(next.due))
	}
	select {
	case l, isOpen := <-s.inbox.letters:
		if isOpen {
			s.take(l)
		} else {
			s.phase = exited
		}
	case <-due:
		s.diagnose(s.inbox.untilOutdated(), next)
	}
}

func (s *server) take(l letter) {
	if l.err != nil {
		s.reply(jsonrpc2.ID{}, nil, l.err)
		return
	}
	// A response needs nothing: the one request that the server makes has no result.
	switch message := l.message.(type) {
	case *jsonrpc2.Call:
		result, err := s.answer(l.ctx, message)
		s.inbox.answered(message.ID())
		s.reply(message.ID(), result, err)
	case *jsonrpc2.Notification:
		err := s.heed(message)
		if err != nil {
			s.log("%s: %v", message.Method(), err)
		}
	}
}

var requests = map[string]requestHandler{
	protocol.MethodInitialize:             request((*server).initialize),
	protocol.MethodShutdown:               (*server).shutdown,
	protocol.MethodTextDocumentCodeAction: request((*server).codeActions),
	protocol.MethodTextDocumentHover:      request((*server).hover),
}

var notifications = map[string]notificationHandler{
	protocol.MethodInitialized:                        (*server).initialized,
	protocol.MethodTextDocumentDidOpen:                notification((*server).didOpen),
	protocol.MethodTextDocumentDidChange:              notification((*server).didChange),
	protocol.MethodTextDocumentDidSave:                notification((*server).didSave),
	protocol.MethodTextDocumentDidClose:               notification((*server).didClose),
	protocol.MethodWorkspaceDidChangeWatchedFiles:     notification((*server).didChangeFiles),
	protocol.MethodWorkspaceDidChangeWorkspaceFolders: notification((*server).didChangeFolders),
}

func (s *server) answer(ctx context.Context, call *jsonrpc2.Call) (result any, err error) {
	handler := requests[call.Method()]
	isInitialize := call.Method() == protocol.MethodInitialize
	switch {
	case s.phase == starting && !isInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the first request must be initialize")
	case s.phase == shutDown:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	case s.phase == running && isInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is initialized already")
	case handler == nil:
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "%q is not supported", call.Method())
	}
	if ctx.Err() == nil {
		err = workspace.Guarded(func() (err error) {
			result, err = handler(s, ctx, call.Params())
			return err
		})
	}
	if ctx.Err() != nil {
		return nil, protocol.ErrRequestCancelled
	}
	return result, err
}

func (s *server) heed(message *jsonrpc2.Notification) error {
	if message.Method() == protocol.MethodExit {
		if s.phase != shutDown {
			s.failure = ErrNoShutdown
		}
		s.phase = exited
	}
	handler := notifications[message.Method()]
	if handler == nil || s.phase != running {
		return nil
	}
	return workspace.Guarded(func() error { return handler(s, message.Params()) })
}

type (
	requestHandler      func(*server, context.Context, jsonrpc2.RawMessage) (any, error)
	notificationHandler func(*server, jsonrpc2.RawMessage) error
)

// request gives a handler its parameters decoded.
func request[P, R any](handle func(*server, context.Context, *P) (R, error)) requestHandler {
	return func(s *server, ctx context.Context, raw jsonrpc2.RawMessage) (any, error) {
		params := new(P)
		err := protocol.Unmarshal(raw, params)
		if err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, wellFormed(err.Error()))
		}
		return handle(s, ctx, params)
	}
}

// notification gives a handler its parameters decoded.
func notification[P any](handle func(*server, *P)) notificationHandler {
	return func(s *server, raw jsonrpc2.RawMessage) error {
		params := new(P)
		err := protocol.Unmarshal(raw, params)
		if err != nil {
			return err
		}
		handle(s, params)
		return nil
	}
}
