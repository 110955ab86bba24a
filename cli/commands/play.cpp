#include <fmt/format.h>
#include <httplib.h>
#include <spawn.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <future>
#include <list>
#include <memory>
#include <system_error>

#include "command.hpp"
#include "nonet/error.hpp"
#include "process.hpp"

extern char** environ;

namespace nonet::cli {
namespace {

constexpr const char* kLoopback = "127.0.0.1";

struct Options {
  // A browser keeps saved games by address, so the port must be the same each time.
  int port = 9981;
  bool no_open = false;
};

// A thread for each connection. Where none can start, the listener serves it, whereas the library's pool
// would hang.
class Connections : public httplib::TaskQueue {
  // Older releases return nothing.
  using Accepted = decltype(std::declval<httplib::TaskQueue>().enqueue({}));

 public:
  Accepted enqueue(std::function<void()> serve) override {
    constexpr std::size_t kMostThreads = 64;
    running_.remove_if([](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    if (running_.size() == kMostThreads || !start(serve)) serve();
    return static_cast<Accepted>(true);
  }
  void shutdown() override { running_.clear(); }

 private:
  bool start(const std::function<void()>& serve) try {
    running_.push_back(std::async(std::launch::async, serve));
    return true;
  } catch (const std::system_error&) {
    return false;
  }

  std::list<std::future<void>> running_;
};

void mount_player(httplib::Server& server) {
  const std::filesystem::path folder = program_folder().parent_path() / "share" / "nonet" / "player";
  if (!std::filesystem::exists(folder / "index.html") || !server.set_mount_point("/", folder.string()))
    throw Error(fmt::format("the player is not in {}; `./dev build` builds it", folder.string()));
  server.set_file_extension_and_mimetype_mapping("webmanifest", "application/manifest+json");
  server.set_default_headers(
      {{"Cache-Control", "no-cache"}, {"X-Content-Type-Options", "nosniff"}, {"X-Frame-Options", "DENY"}});
}

int bind_port(httplib::Server& server, int port) {
  // The library's own choice, SO_REUSEPORT, would let two servers share the port unnoticed.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  const int bound = port == 0 ? server.bind_to_any_port(kLoopback) : port;
  if (bound < 0 || (port != 0 && !server.bind_to_port(kLoopback, port))) {
    throw Error(fmt::format(
        "cannot listen on port {0}. If nonet is already playing, open http://{1}:{0}/; else choose a --port",
        port, kLoopback));
  }
  return bound;
}

// A foreign site can point its own name at 127.0.0.1, but its requests then carry that name.
httplib::Server::HandlerResponse refuse_other_hosts(const httplib::Request& request,
                                                    httplib::Response& response) {
  const std::string host = request.get_header_value("Host");
  const std::string name = host.substr(0, host.rfind(':'));
  if (name == kLoopback || name == "localhost") return httplib::Server::HandlerResponse::Unhandled;
  constexpr int kForbidden = 403;
  response.status = kForbidden;
  response.set_content("nonet answers only to 127.0.0.1 and localhost.\n", "text/plain");
  return httplib::Server::HandlerResponse::Handled;
}

// The address has been printed, so nothing is lost where there is no browser.
void open_browser(std::string address) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  const std::array<char*, 3> arguments = {opener.data(), address.data(), nullptr};
  pid_t process = 0;
  // In a session of its own, the browser does not get the terminal's Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawnp(&process, opener.c_str(), nullptr, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
}

Exit play(const Options& options) {
  httplib::Server server;
  mount_player(server);
  server.set_pre_routing_handler(refuse_other_hosts);
  server.set_payload_max_length(0);
  server.new_task_queue = [] { return new Connections(); };
  // An idle connection would hold up a listener that has to serve it.
  server.set_keep_alive_max_count(1);
  const std::string address = fmt::format("http://{}:{}/", kLoopback, bind_port(server, options.port));
  fmt::print("{}\n", address);
  std::fflush(stdout);
  if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "Serving the player. Ctrl-C stops.\n");
  if (!options.no_open) open_browser(address);
  return server.listen_after_bind() ? Exit::done : Exit::bad;
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<Options>();
  app.add_option("--port", options->port,
                 fmt::format("Listen on this port (default: {}; 0 for any free one). Each port has its own "
                             "saved games",
                             options->port))
      ->type_name("N")
      ->check(CLI::Range(0, 65535).description(""));
  app.add_flag("--no-open", options->no_open, "Print the address, but open no browser");
  return [options] { return play(*options); };
}

const Command kCommand(150, "play", "Play in the browser, served on 127.0.0.1", define);

}  // namespace
}  // namespace nonet::cli
