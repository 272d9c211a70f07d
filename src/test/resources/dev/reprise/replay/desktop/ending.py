"""An app with two ways to end, whose window goes alike in both."""
import os
import signal

from PyQt5.QtWidgets import QApplication, QPushButton, QVBoxLayout, QWidget

app = QApplication(["ending"])
window = QWidget(windowTitle="Ending")
layout = QVBoxLayout(window)
layout.addWidget(QPushButton("Quit", clicked=lambda: os._exit(0)))
layout.addWidget(QPushButton("Crash", clicked=lambda: os.kill(os.getpid(), signal.SIGKILL)))
window.show()
app.exec()
