package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/server"
)

func newServeCommand(p lang.Printer, languages lang.Library) *cobra.Command {
	var listen string
	options := server.Options{Languages: languages}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: p.Say("network.serve-short"),
		Long:  p.Say("network.serve-long"),
		Args:  noArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return serve(cmd, listen, options) },
	}
	loopback := net.JoinHostPort("127.0.0.1", strconv.Itoa(server.DefaultPort))
	cmd.Flags().StringVar(&listen, "listen", loopback, p.Say("network.serve-listen"))
	cmd.Flags().BoolVar(&options.NoRateLimit, "no-rate-limit", false, p.Say("network.serve-no-rate-limit"))
	cmd.Flags().BoolVar(&options.BehindProxy, "behind-proxy", false, p.Say("network.serve-behind-proxy"))
	return cmd
}

func serve(cmd *cobra.Command, listen string, options server.Options) error {
	p := printerOf(cmd)
	if store.Home() == "" {
		return store.ErrNoHome
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	options.Folder = filepath.Join(store.Home(), "tables")
	options.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	tables, err := server.Open(options)
	if errors.Is(err, server.ErrFolderBusy) {
		return errors.New(p.Say("network.serve-folder-busy", lang.Parts{"Folder": options.Folder}))
	} else if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		err = errors.New(p.Say("network.serve-cannot-listen", lang.Parts{"Address": listen, "Cause": err.Error()}))
		return errors.Join(err, tables.Close())
	}
	// Programs read this line, so it is the same in every language.
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "listening on http://%v\n", listener.Addr())
	options.Log.Info("serving", "address", listener.Addr().String(), "folder", options.Folder)
	err = errors.Join(tables.Serve(ctx, listener), tables.Close())
	options.Log.Info("stopped")
	return err
}
