#include "exec/cluster.hpp"

#include <algorithm>

#include "base/error.hpp"

#ifdef CARDLAB_MPI
#include <chrono>
#include <thread>

#include <mpi.h>
#endif

namespace cardlab::exec {

#ifdef CARDLAB_MPI
constexpr const char* kWhyAlone = "has an MPI library that cannot join them";
#else
constexpr const char* kWhyAlone = "was built without MPI";
#endif

void Cluster::refuse_repeated_work() const {
    if (launcher_.tasks <= size_) return;
    throw SystemError(
        "this is one of {} tasks ({}), but this cardlab {}, so each would play the whole run; give "
        "each its own --shard I/{}, or --shard 1/1 if their runs differ",
        launcher_.tasks, launcher_.variable, kWhyAlone, launcher_.tasks);
}

#ifdef CARDLAB_MPI

namespace {

// MPI's blocking calls busy-wait, and would take a core from the threads that play.
void wait_for_all() {
    MPI_Request request = MPI_REQUEST_NULL;
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    for (int arrived = 0; MPI_Test(&request, &arrived, MPI_STATUS_IGNORE), arrived == 0;) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

#ifdef OPEN_MPI
constexpr auto kProtocol = Launcher::Protocol::kPmix;
#else
constexpr auto kProtocol = Launcher::Protocol::kPmi;
#endif

// MPI counts in an int, so a message goes as its length and then in pieces. `transfer` sends or
// receives the bytes that it is given.
template <class Transfer>
void transfer_message(std::string& message, Transfer transfer) {
    constexpr std::uint64_t kPieceBytes = 1 << 20;
    std::uint64_t length = message.size();
    transfer(&length, static_cast<int>(sizeof length));
    message.resize(length);
    for (std::uint64_t at = 0; at < length; at += kPieceBytes)
        transfer(message.data() + at, static_cast<int>(std::min(kPieceBytes, length - at)));
}

}  // namespace

Cluster Cluster::join() {
    Cluster cluster;
    cluster.launcher_ = find_launcher();
    // Starting MPI takes half a second, and may abort under a launcher that it does not know.
    if (cluster.launcher_.tasks < 2 || cluster.launcher_.protocol != kProtocol) return cluster;
    int granted = 0;
    int rank = 0;
    int size = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &granted);
    if (granted < MPI_THREAD_FUNNELED) {
        throw SystemError(
            "this MPI library allows no threads beside its own; run without it, with --shard");
    }
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    cluster.rank_ = static_cast<unsigned>(rank);
    cluster.size_ = static_cast<unsigned>(size);
    if (size == 1) MPI_Finalize();
    return cluster;
}

void Cluster::leave() const {
    if (size_ > 1) MPI_Finalize();
}

std::string Cluster::broadcast(std::string message) const {
    if (size_ == 1) return message;
    wait_for_all();
    transfer_message(message, [](void* bytes, int count) {
        MPI_Bcast(bytes, count, MPI_BYTE, 0, MPI_COMM_WORLD);
    });
    return message;
}

void Cluster::gather(std::string message,
                     const std::function<void(const std::string&)>& receive) const {
    if (size_ == 1) return;
    wait_for_all();
    if (!leads()) {
        transfer_message(message, [](void* bytes, int count) {
            MPI_Send(bytes, count, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
        });
        return;
    }
    for (int rank = 1; rank < static_cast<int>(size_); ++rank) {
        transfer_message(message, [&](void* bytes, int count) {
            MPI_Recv(bytes, count, MPI_BYTE, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        });
        receive(message);
    }
}

#else

Cluster Cluster::join() {
    Cluster cluster;
    cluster.launcher_ = find_launcher();
    return cluster;
}

void Cluster::leave() const {}

std::string Cluster::broadcast(std::string message) const {
    return message;
}

void Cluster::gather(std::string /*message*/,
                     const std::function<void(const std::string&)>& /*receive*/) const {}

#endif

}  // namespace cardlab::exec
