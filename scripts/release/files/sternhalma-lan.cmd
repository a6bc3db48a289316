@echo off
"%~dp0sternhalma.exe" --lan || pause
