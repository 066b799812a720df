// Reading files within a limit, and writing them whole or not at all.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

namespace zeck {

// Throws BadInput if the file cannot be read, and TooLarge if it holds more than `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);
std::string read_stream(std::istream& stream, std::string_view name, std::size_t max_bytes);

// Writes beside the path, and takes its place only on commit. A device or a pipe, which cannot be
// replaced, is written directly. Every failure is a WriteFailed.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void report_failure() const;

  std::string path_;
  std::string target_;     // the path with its links followed
  std::string temporary_;  // empty when writing directly, and after the commit
  int descriptor_ = -1;
};

void write_file(const std::string& path, std::string_view bytes);
// Throws what `write_file` would, as far as can be told before the work. It leaves nothing behind.
void require_writable(const std::string& path);

}  // namespace zeck
